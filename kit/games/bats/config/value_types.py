"""The kinds of value that a setting can have."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, not true or false")
    return value


_NUMBER = BeforeValidator(_not_yes_or_no)
SIX = Field(min_length=6, max_length=6)
Whole = Annotated[int, _NUMBER]
Number = Annotated[float, _NUMBER]
Count = Annotated[int, Field(ge=0, le=1_000_000), _NUMBER]
Positive = Annotated[int, Field(ge=1, le=1_000_000), _NUMBER]
Amount = Annotated[float, Field(ge=0, le=1_000_000), _NUMBER]
Chance = Annotated[float, Field(ge=0, le=1), _NUMBER]
Counts = tuple[Count, Count, Count, Count]
Amounts = tuple[Amount, Amount, Amount, Amount]
Positives = tuple[Positive, Positive, Positive, Positive]
Keys = Annotated[str, Field(min_length=1)] | Annotated[list[str], Field(min_length=1)]


def setting(default: Any, meaning: str, **limits: Any) -> Any:
    return Field(default, description=meaning, **limits)


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        hide_input_in_errors=True,  # which may be a secret
    )
