from starturn_domain.kernel.hexes import corners, neighbours


def test_corners_run_clockwise_from_the_top():
    assert corners((0, 0)) == [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]


def test_a_hex_shares_one_edge_with_each_neighbour():
    own = corners((2, -5))
    for side, other in enumerate(neighbours((2, -5))):
        assert set(own) & set(corners(other)) == {own[(side + 1) % 6], own[(side + 2) % 6]}
