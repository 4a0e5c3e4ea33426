"""What each screen shows, and what keys and clicks do there."""
