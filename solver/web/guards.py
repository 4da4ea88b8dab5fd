"""What keeps other sites, and other machines, away from the page."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

ADDRESS = "127.0.0.1"
HOSTS = (ADDRESS, "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class OwnOrigin:
    """Refuses a request that another site's page makes, and lets ours load nothing from elsewhere."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(raw=scope.get("headers", []))
        is_foreign = any(origin != f"http://{headers.get('host')}" for origin in headers.getlist("origin"))
        app = PlainTextResponse("This request comes from another site.", 403) if is_foreign else self.app
        await app(scope, receive, with_headers)
