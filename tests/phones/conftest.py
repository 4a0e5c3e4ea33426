import pytest

from doolhof.tui.phone_options import PhoneOptions


@pytest.fixture
def invitation():
    invitation = PhoneOptions(wanted=True, host="127.0.0.1", port=0)
    yield invitation
    invitation.close()
