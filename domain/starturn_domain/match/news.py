from functools import cached_property

import msgspec

from starturn_domain.kernel import Event

from .aggregate import Step
from .audience import PUBLIC, Audience, document, narrated, private_views, prompt_for, visible_events
from .patch import Operation, diff, replacement


class News:
    """What one entry tells each audience. The public share is worked out once for all of them."""

    def __init__(self, step: Step) -> None:
        self.step = step

    def events(self, audience: Audience) -> msgspec.Raw:
        rules = self.step.after.rules
        visible = visible_events(rules, self.step.entry.events, audience)
        return self._public_narration if visible == self._public_events else narrated(rules, visible)

    def patch(self, audience: Audience) -> list[Operation]:
        if audience == PUBLIC:
            return self._public_patch
        before, after = self.step.before, self.step.after
        secrets = diff(private_views(before, audience), private_views(after, audience), "/view/private")
        return self._public_patch + secrets + self._prompt_patch(audience)

    def patch_between(self, old: Audience, new: Audience) -> list[Operation]:
        """For a viewer whom this entry moves to another audience."""
        return diff(document(self.step.before, old), document(self.step.after, new))

    @cached_property
    def _public_events(self) -> tuple[Event, ...]:
        return visible_events(self.step.after.rules, self.step.entry.events, PUBLIC)

    @cached_property
    def _public_narration(self) -> msgspec.Raw:
        return narrated(self.step.after.rules, self._public_events)

    @cached_property
    def _public_patch(self) -> list[Operation]:
        return self.patch_between(PUBLIC, PUBLIC)

    def _prompt_patch(self, audience: Audience) -> list[Operation]:
        before, after = self.step.before, self.step.after
        if not isinstance(audience, int):
            return []
        old, new = before.state.prompts.get(audience), after.state.prompts.get(audience)
        if old is None and new is None:
            return []
        prompt = prompt_for(after, audience)
        if old == new and prompt == prompt_for(before, audience):
            return []
        return [replacement("/prompt", prompt)]
