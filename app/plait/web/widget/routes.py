"""Serves the widget's script."""

from fastapi import APIRouter, Request, Response

from plait.web.widget.bundle import bundle

router = APIRouter(include_in_schema=False)


@router.get("/widget.js")
def widget_script(request: Request) -> Response:
    script = bundle()
    headers = {
        "ETag": script.etag,
        "Cache-Control": "public, max-age=300",
        "Vary": "Accept-Encoding",
        "Cross-Origin-Resource-Policy": "cross-origin",
    }
    if script.etag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    body = script.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = script.gzipped, "gzip"
    return Response(body, media_type="text/javascript", headers=headers)
