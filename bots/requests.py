"""The JSON request that the REST route and `whybot chat --jsonl` take."""

from typing import Annotated, Any, Self

from pydantic import Field, StrictStr, ValidationError, model_validator

from dialogue.definitions import MOST_TEXT_LENGTH, Part
from dialogue.messages import Message
from knowledge.files.errors import first_problem
from language.text import clean


class BadRequest(ValueError):
    pass


class Request(Part):
    chat: Annotated[str, Field(min_length=1, max_length=150, coerce_numbers_to_str=True)]
    text: Annotated[StrictStr, Field(max_length=MOST_TEXT_LENGTH)] | None = None
    button: Annotated[StrictStr, Field(min_length=1, max_length=64)] | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if self.text is not None and self.button is not None:
            raise ValueError("give either text or button, not both")
        return self

    @property
    def is_empty(self) -> bool:
        return self.text is None and self.button is None

    def message(self) -> Message:
        return Message(text=self.text or "", button=self.button or "")

    @classmethod
    def read(cls, data: Any) -> Self:
        if not isinstance(data, dict):
            raise BadRequest('a request is an object such as {"chat": "a-name", "text": "hello"}')
        cleaned = {clean(k): clean(v) if isinstance(v, str) else v for k, v in data.items()}
        try:
            return cls.model_validate(cleaned)
        except ValidationError as error:
            raise BadRequest(first_problem(error)[1]) from error
