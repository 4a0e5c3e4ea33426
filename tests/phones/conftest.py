import pytest

from doolhof.tui.invitation import Invitation


@pytest.fixture
def invitation():
    invitation = Invitation(wanted=True, host="127.0.0.1", port=0)
    yield invitation
    invitation.close()
