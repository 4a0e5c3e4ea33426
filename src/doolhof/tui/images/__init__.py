"""Shows real images, in the terminals that can. Pillow and resvg are imported only once the first one is wanted."""
