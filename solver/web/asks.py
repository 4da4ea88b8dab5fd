"""What the page asks of the server, and what it gets back."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from solver.document.messages import translated
from solver.errors import Place, ProblemError

Detail = Literal["answer", "steps", "full"]


class Ask(Struct, kw_only=True, forbid_unknown_fields=True):
    text: str
    """A problem file."""
    language: str
    """The page's own. A file that names another has its sheet in that."""


class Edit(Ask):
    typed: dict[str, dict[str, str]] = {}
    draws_form: bool = False


class Solve(Ask):
    detail: Detail = "steps"


class Check(Ask):
    work: dict[str, dict[str, str]]
    stage: int = 0


class Draw(Ask):
    seed: Annotated[str, Meta(max_length=100)] = "0"


class Download(Solve):
    format: str = "pdf"


class Exam(Draw):
    variants: int = 1
    format: str = "pdf"
    detail: Detail = "steps"


class File(NamedTuple):
    name: str
    content: bytes
    remarks: tuple[str, ...] = ()


Reply = dict[str, Any] | File


def refusal(error: ProblemError, language: str) -> dict[str, Any]:
    place = error.place or Place()
    cause, mend = translated(error.cause, language), translated(error.mend, language)
    return {"error": {"cause": cause, "mend": mend, "field": place.field, "line": place.line}}
