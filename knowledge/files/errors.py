"""How a file is refused."""

from pydantic import ValidationError

Path = tuple[str | int, ...]


class BadFile(Exception):
    """A file cannot be read. The message names the place and the cause."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place, self.cause = place, cause


def first_problem(error: ValidationError) -> tuple[Path, str]:
    """Where a definition is wrong, and why, in plain words."""
    problem = error.errors()[0]
    path, message = problem["loc"], problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        return path, f"there is no field {path[-1]!r} here"
    if problem["type"] == "missing":
        return path, f"{path[-1]!r} is missing"
    if problem["type"] == "union_tag_invalid":
        known = problem["ctx"]["expected_tags"].replace("'", "")
        return path, f"there is no {problem['ctx']['tag']!r}; choose from {known}"
    message = message.replace("valid tuple", "list").replace("Tuple", "The list")
    fields = [part for part in path if isinstance(part, str) and part.isidentifier()]
    return path, f"{'.'.join(fields[:2])}: {message}" if fields else message
