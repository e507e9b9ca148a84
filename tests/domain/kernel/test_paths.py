from starturn_domain.kernel.paths import Route, cheapest_routes, distances

LINE = {"a": "b", "b": "ac", "c": "bd", "d": "ce", "e": "d", "island": ""}


def tolls(roads):
    return lambda node, cost: [(ahead, cost + toll) for ahead, toll in roads.get(node, {}).items()]


def test_distances_come_nearest_first_and_leave_out_what_cannot_be_reached():
    assert list(distances(["b"], LINE.get).items()) == [("b", 0), ("a", 1), ("c", 1), ("d", 2), ("e", 3)]


def test_distances_count_from_the_nearest_start():
    assert distances(["a", "e"], LINE.get) == {"a": 0, "b": 1, "c": 2, "d": 1, "e": 0}
    assert distances([], LINE.get) == {}


def test_a_longer_route_wins_if_it_is_cheaper():
    roads = {"a": {"d": 9, "b": 1}, "b": {"c": 0, "a": 1}, "c": {"d": 2}}
    assert list(cheapest_routes("a", 0, tolls(roads)).items()) == [
        ("a", Route(0, ())),
        ("b", Route(1, ("b",))),
        ("c", Route(1, ("b", "c"))),
        ("d", Route(3, ("b", "c", "d"))),
    ]


def test_a_tie_goes_to_the_route_listed_first_and_nodes_need_no_order():
    left, right = object(), object()
    for first, second in ((left, right), (right, left)):
        roads = {"start": {first: 1, second: 1}, left: {"end": 1}, right: {"end": 1}}
        assert cheapest_routes("start", 0, tolls(roads))["end"].path == (first, "end")


def test_a_cost_may_be_a_tuple():
    roads = {"a": ["minefield", "b"], "minefield": ["end"], "b": ["c"], "c": ["end"]}

    def onward(node, cost):
        danger, steps = cost
        return [(ahead, (danger + (ahead == "minefield"), steps + 1)) for ahead in roads.get(node, ())]

    assert cheapest_routes("a", (0, 0), onward)["end"] == Route((0, 3), ("b", "c", "end"))


def test_onward_bounds_a_search_of_an_endless_graph():
    def onward(node, cost):
        return [(node - 1, cost + 1), (node + 1, cost + 1)] if cost < 2 else []

    assert list(cheapest_routes(0, 0, onward)) == [0, -1, 1, -2, 2]
