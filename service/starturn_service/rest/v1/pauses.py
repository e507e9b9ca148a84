from starturn_domain.kernel import Reason
from starturn_domain.match.messages import RequestPause, ResumeMatch, WithdrawPauseRequest

from ..access import Access
from ..route import Section
from .shared import Acknowledgement, Sender, Signature

route = Section("Pauses", "Stopping a match's clocks and bots, with every player's consent.")

_REFUSALS = (Reason.FORBIDDEN, Reason.NOT_SEATED, Reason.MATCH_NOT_RUNNING, Reason.NOTHING_TO_DO)


@route.post("/matches/{match_id}/pause", "Ask for a pause, or agree to one", Access.PLAY, refusals=_REFUSALS)
async def request_pause(sender: Sender, sent: Signature) -> Acknowledgement:
    """The match pauses once every player has asked. Seats that a bot plays need not ask. Until then the
    clocks run, and your request is in the document's `pause_requests`, where it stands for a day.
    """
    return await sender.send(RequestPause(), signed=sent.signed())


@route.delete("/matches/{match_id}/pause", "Withdraw your request to pause", Access.PLAY, refusals=_REFUSALS)
async def withdraw_pause_request(sender: Sender, sent: Signature) -> Acknowledgement:
    """Only before the pause has begun. After that, resume the match."""
    return await sender.send(WithdrawPauseRequest(), signed=sent.signed())


@route.post("/matches/{match_id}/resume", "End a pause", Access.PLAY, refusals=_REFUSALS)
async def resume_match(sender: Sender, sent: Signature) -> Acknowledgement:
    """Any player may. Each clock goes on from where it stopped. Making a move ends the pause too."""
    return await sender.send(ResumeMatch(), signed=sent.signed())
