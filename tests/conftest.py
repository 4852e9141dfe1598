import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=200,
    database=None,
    # It times the machine, as a deadline would.
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
