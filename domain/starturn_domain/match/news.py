import msgspec

from .aggregate import Step
from .audience import (
    ALL,
    PUBLIC,
    Audience,
    document,
    narrated,
    private_view,
    private_views,
    prompt_for,
    visible_events,
)
from .patch import Operation, diff, setting


class News:
    """What one entry tells each audience. The public share is worked out once for all of them."""

    __slots__ = ("_visible", "public_events", "public_patch", "step")

    def __init__(self, step: Step) -> None:
        self.step = step
        self._visible = visible_events(step.after.rules, step.entry.events, PUBLIC)
        self.public_events = narrated(step.after.rules, self._visible)
        self.public_patch = self.patch_between(PUBLIC, PUBLIC)

    def events(self, audience: Audience) -> msgspec.Raw:
        """The very `public_events`, if the audience sees no more."""
        rules = self.step.after.rules
        visible = visible_events(rules, self.step.entry.events, audience)
        return self.public_events if visible == self._visible else narrated(rules, visible)

    def patch(self, audience: Audience) -> list[Operation]:
        return self.public_patch + self.own_patch(audience)

    def own_patch(self, audience: Audience) -> list[Operation]:
        """What follows the public patch."""
        before, after = self.step.before, self.step.after
        if not isinstance(audience, int):
            both = (private_views(before, ALL), private_views(after, ALL)) if audience == ALL else ((), ())
            return diff(*both, "/view/private")
        old, new = private_view(before, audience), private_view(after, audience)
        patch = [] if old == new else diff(old, new, f"/view/private/{audience}")
        if self._prompt_changed(audience):
            patch.append(setting("/prompt", prompt_for(after, audience)))
        return patch

    def patch_between(self, old: Audience, new: Audience) -> list[Operation]:
        """For a viewer whom this entry moves to another audience."""
        return diff(document(self.step.before, old), document(self.step.after, new))

    def _prompt_changed(self, seat: int) -> bool:
        before, after = self.step.before, self.step.after
        old = before.state.prompts.get(seat)
        if old != after.state.prompts.get(seat):
            return True
        return old is not None and prompt_for(before, seat) != prompt_for(after, seat)
