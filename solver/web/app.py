"""The routes of the page."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from solver import limits
from solver.document.wording import DEFAULT_LANGUAGE, language_named, languages
from solver.errors import ProblemError
from solver.export import fonts, templates
from solver.formats import DETAILS, FORMATS, ONLINE_FORMATS
from solver.kinds import KINDS, chapters
from solver.resources import TEMPLATES
from solver.spec.files import decoded
from solver.web import asks, jobs, pages
from solver.web.form import Form, starting_point
from solver.web.guards import HOSTS, OwnOrigin
from solver.web.workers import Workers

Ask = TypeVar("Ask", bound=asks.Ask)


def page(request: Request) -> Response:
    language = request.query_params.get("lang", DEFAULT_LANGUAGE)
    choices: dict[str, Any] = {
        "formats": FORMATS,
        "online_formats": ONLINE_FORMATS,
        "details": DETAILS,
        "limits": limits,
    }
    examples = {kind: starting_point(kind) for kind in KINDS}
    language = language if language in languages() else DEFAULT_LANGUAGE
    return HTMLResponse(pages.filled("page.jinja", language, chapters=chapters(), examples=examples, **choices))


def edit(ask: asks.Edit) -> asks.Reply:
    form = Form(ask.text, ask.typed)
    html = pages.filled("form.jinja", ask.language, form.kind, filled=form.filled()) if ask.draws_form else None
    return {"text": form.text, "form": html} | (asks.refusal(form.error, ask.language) if form.error else {})


async def opened(request: Request) -> Response:
    """The text of a file that the user picked, whose bytes the browser sends."""
    try:
        return JSONResponse({"text": await run_in_threadpool(decoded, await request.body(), "this file")})
    except ProblemError as error:
        language = request.query_params.get("lang")
        return JSONResponse(asks.refusal(error, language if language in languages() else DEFAULT_LANGUAGE))


def _posted(path: str, shape: type[Ask], answer: Callable[[Request, Ask], Awaitable[asks.Reply]]) -> Route:
    """Bad input is an ordinary reply, since it is what half-typed input is."""

    async def endpoint(request: Request) -> Response:
        try:
            ask = msgspec.json.decode(await request.body(), type=shape)
            ask.language = language_named(ask.language)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise HTTPException(400, str(error)) from None
        try:
            reply = await answer(request, ask)
        except ProblemError as error:
            reply = asks.refusal(error, ask.language)
        if not isinstance(reply, asks.File):
            return JSONResponse(reply)
        headers = {"Content-Disposition": f'attachment; filename="{reply.name}"', "Remarks": json.dumps(reply.remarks)}
        return Response(reply.content, headers=headers, media_type="application/octet-stream")

    return Route(path, endpoint, methods=["POST"])


def _file(path: str, file: Path) -> Route:
    return Route(path, lambda _: FileResponse(file))


def create_app(seconds: float = limits.PAGE_SECONDS) -> Starlette:
    workers = Workers()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await workers.warm_up(DEFAULT_LANGUAGE)
        yield

    def in_a_worker(job: Callable[[Any], asks.Reply]) -> Callable[[Request, asks.Ask], Awaitable[asks.Reply]]:
        return lambda request, ask: workers.reply(request, seconds, job, ask)

    async def exam(request: Request, ask: asks.Exam) -> asks.Reply:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return await workers.reply(request, limits.PAGE_EXAM_SECONDS, jobs.exam, ask, Path(scratch))

    sheet_style = templates.filled("html", "style.jinja", None, {"paper": "a4"})
    routes = [
        Route("/", page),
        Route("/open", opened, methods=["POST"]),
        _posted("/edit", asks.Edit, lambda _, ask: run_in_threadpool(edit, ask)),
        _posted("/solve", asks.Solve, in_a_worker(jobs.solve)),
        _posted("/pose", asks.Ask, in_a_worker(jobs.pose)),
        _posted("/check", asks.Check, in_a_worker(jobs.check)),
        _posted("/another", asks.Draw, in_a_worker(jobs.another)),
        _posted("/download", asks.Download, in_a_worker(jobs.download)),
        _posted("/exam", asks.Exam, exam),
        Route("/sheet.css", lambda _: Response(sheet_style, media_type="text/css")),
        _file("/fonts/maths", TEMPLATES / "html" / "maths.woff2"),
        _file("/fonts/simplified", fonts.scripts(is_traditional=False)[0].serif_path),
        _file("/fonts/traditional", fonts.scripts(is_traditional=True)[0].serif_path),
        Mount("/static", StaticFiles(directory=TEMPLATES / "web" / "static")),
    ]
    guards = [Middleware(TrustedHostMiddleware, HOSTS, www_redirect=False), Middleware(OwnOrigin)]
    return Starlette(routes=routes, middleware=guards, lifespan=lifespan, max_body_size=limits.REQUEST_BYTES)
