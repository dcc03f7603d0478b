"""What requests are made of. An unknown field is refused, so that a misspelling can't pass unseen."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ..text import MAX_NAME, one_line

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), AfterValidator(one_line)]
Seq = Annotated[int, Field(ge=0, le=2**31 - 2)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Nothing(Body):
    """No body, or an empty object."""
