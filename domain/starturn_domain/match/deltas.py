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
from .endings import abortable
from .patch import Operation, diff, setting

_NO_PROMPT = setting("/prompt", None)


class EntryDeltas:
    """The events and the patch that one entry sends to each audience. The public part is built once."""

    __slots__ = ("_hides_nothing", "_visible", "link", "public_events", "public_patch", "step")

    def __init__(self, step: Step) -> None:
        self.step = step
        self.link = step.after.link.hex()
        self._visible = visible_events(step.after.context, step.entry.events, PUBLIC)
        self._hides_nothing = self._visible == step.entry.events
        self.public_events = narrated(step.after.context, self._visible)
        self.public_patch = self.patch_between(PUBLIC, PUBLIC) if step.changes_roster else _move_patch(step)

    def events(self, audience: Audience) -> msgspec.Raw:
        """If the audience sees nothing extra, this is `public_events` itself. Callers test with `is`."""
        if self._hides_nothing:
            return self.public_events
        context = self.step.after.context
        visible = visible_events(context, self.step.entry.events, audience)
        return self.public_events if visible == self._visible else narrated(context, visible)

    def patch(self, audience: Audience) -> list[Operation]:
        return self.public_patch + self.own_patch(audience)

    def own_patch(self, audience: Audience) -> list[Operation]:
        """The operations after the public patch: those on the audience's private views and prompt."""
        before, after = self.step.before, self.step.after
        if not isinstance(audience, int):
            both = (private_views(before, ALL), private_views(after, ALL)) if audience == ALL else ((), ())
            return diff(*both, "/view/private")
        old, new = private_view(before, audience), private_view(after, audience)
        patch = [] if old is new or old == new else diff(old, new, f"/view/private/{audience}")
        was_asked, is_asked = before.state.prompts.get(audience), after.state.prompts.get(audience)
        if is_asked:
            prompt = prompt_for(after, audience)
            if was_asked != is_asked or prompt_for(before, audience) != prompt:
                patch.append(setting("/prompt", prompt))
        elif was_asked:
            patch.append(_NO_PROMPT)
        return patch

    def patch_between(self, old: Audience, new: Audience) -> list[Operation]:
        """The patch for a viewer whose audience changes with this entry, as when they take a seat."""
        return diff(document(self.step.before, old), document(self.step.after, new))


def _move_patch(step: Step) -> list[Operation]:
    """The public patch of an ordinary move. Only these fields can change, so no document is built."""
    before, after = step.before, step.after
    old, new = before.state, after.state
    patch = [setting("/seq", after.seq)]
    if after.awaiting != before.awaiting:
        patch.append(setting("/awaiting", after.awaiting))
    if new.deadlines != old.deadlines:
        patch += diff(old.deadlines, new.deadlines, "/deadlines")
    if new.banks is not old.banks:
        patch += diff(old.banks, new.banks, "/banks")
    patch += diff(before.public_view, after.public_view, "/view/public")
    if new.unmoved is not old.unmoved and (may := abortable(after.context, new)) != abortable(
        after.context, old
    ):
        patch.append(setting("/abortable", may))
    if new.orders is not old.orders:
        patch += diff(old.orders, new.orders, "/orders")
    if new.signing and not old.signing:
        patch.append(setting("/seat_keys", new.signing.keys))
    elif new.signing and old.signing:
        patch += diff(old.signing.keys, new.signing.keys, "/seat_keys")
    if new.guard and old.guard and new.guard is not old.guard:
        patch += diff(old.guard.shown, new.guard.shown, "/guard")
    return patch
