"""What keeps other web pages, and slips, away from the user's files."""

from flask import Flask, Response, request

from kitgen.support.complaints import KitError
from kitgen.support.words.names import excerpt

LOOPBACK = "127.0.0.1"
UPLOAD_BYTES = 50 << 20
ALBUM_BYTES = 1000 << 20
EDIT_BYTES = 1 << 20

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Forbidden(KitError):
    """The request does not come from the studio's own page."""


def guard(app: Flask) -> None:
    """Refuse foreign requests before anything looks at them."""
    app.config["MAX_CONTENT_LENGTH"] = EDIT_BYTES
    app.before_request(_refuse_strangers)
    app.after_request(_with_headers)


def _refuse_strangers() -> None:
    # A foreign name that resolves to this computer would otherwise make its pages our own.
    host = request.headers.get("Host", "").lower()
    if host.partition(":")[0] not in (LOOPBACK, "localhost") or not (host.partition(":")[2] or "0").isdecimal():
        raise Forbidden.of("studio.foreign_host", host=excerpt(host))
    origin = request.headers.get("Origin")
    if origin is not None and origin != f"http://{host}":
        raise Forbidden.of("studio.foreign_origin", origin=excerpt(origin))
    # An image on another site sends no Origin. A link to the page itself is welcome.
    if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/":
        raise Forbidden.of("studio.foreign_origin", origin=excerpt(request.referrer or "?"))


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def file_name(name: str) -> str:
    """A name that a request gives a file, unless it is a path."""
    if name.strip(". ") == "" or any(sign in name for sign in "/\\\0"):
        raise Forbidden.of("studio.outside", name=excerpt(name))
    return name
