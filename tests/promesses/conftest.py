from tests.verification.conftest import forget_new_exercises  # noqa: F401

collect_ignore = ["sample"]
