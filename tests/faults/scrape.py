from collections import defaultdict

from prometheus_client.parser import text_string_to_metric_families


async def scraped(api):
    """Each sample by its name, which for a refusal is followed by the code. Nodes share their counters."""
    response = await api.call("GET", "/metrics")
    assert response.headers["content-type"].startswith("text/plain; version=")
    samples = (each for family in text_string_to_metric_families(response.text) for each in family.samples)
    return defaultdict(float, {" ".join([each.name, *each.labels.values()]): each.value for each in samples})
