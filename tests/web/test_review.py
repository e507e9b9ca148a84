"""The review on an ended match's page."""

import pytest
from playwright.async_api import expect

from tests.web.axe import serious_findings
from tests.web.visitors import between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("device", ["phone", pytest.param("desktop", marks=pytest.mark.long)])
async def test_a_turning_point_puts_its_move_on_the_board(site, visit, device):
    ada = await site.sign_up("Ada")
    path = await ada.match("beyond-nebula", bots=["standard"] * 2)
    await site.finished(path)
    visitor = await visit(path, on=device)
    await visitor.sees(".review", "not people's")
    turning_points = (await site.get(f"{path}/review"))["turning_points"]
    buttons = visitor.page.get_by_role("list", name="Turning points").get_by_role("button")
    await expect(buttons).to_have_count(len(turning_points))

    if device == "phone":
        await visitor.press("Charts")
        await expect(visitor.find(".review .plot")).to_be_in_viewport()
    await buttons.first.focus()
    place = await buttons.first.bounding_box()
    await buttons.first.press("Enter")
    seq, chances = turning_points[0]["seq"], turning_points[0]["after"]
    await visitor.sees_move(seq)
    await expect(buttons.first).to_have_attribute("aria-current", "true")
    await expect(buttons.first).to_be_focused()
    await visitor.sees(".review .ui-row", f"At move {seq}")
    assert (await buttons.first.bounding_box())["y"] == pytest.approx(place["y"], abs=place["height"] / 2)
    shown = await visitor.find(".review .ui-row b").all_text_contents()
    assert [int(each.rstrip("%")) for each in shown] == pytest.approx(
        [100 * each for each in chances], abs=0.51
    )
    assert await serious_findings(visitor.page) == []


@pytest.mark.usefixtures("only_long")
async def test_two_seats_chances_add_up_to_100(site, visit):
    (ada, _), path = await between_people(site, "beyond-nebula")
    await ada.post(f"{path}/resign")
    review = await site.get(f"{path}/review")
    review["points"] = [point | {"chances": [0.495, 0.505]} for point in review["points"]]
    visitor = await visit()
    await visitor.page.route("**/review", lambda route: route.fulfill(json=review), times=1)
    await visitor.go(path)
    await expect(visitor.find(".review .ui-row b")).to_have_text(["50%", "50%"])
