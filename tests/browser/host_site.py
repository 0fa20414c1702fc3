"""Another company's site: its own origin, the strictest policy, and styles that hit everything."""

from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

STYLES = """
html { font-size: 31px !important }
* { color: #600 !important; font-family: serif !important; letter-spacing: 3px !important;
    text-transform: uppercase !important; line-height: 3 !important; box-sizing: content-box }
body > :not(main) { transform: rotate(9deg) !important; opacity: .2 !important }
:not(:defined), div, dialog, button, textarea { display: none !important }
"""

PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/host.css"><link rel="stylesheet" href="/host.css"></head>
<body><main><h1>Host</h1><a href="/">Home</a></main>
<script src="{server}/widget.js" {attributes}></script></body></html>"""


class HostSite:
    def __init__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Pages)
        self._server.pages = {}
        self.origin = f"http://localhost:{self._server.server_port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def page(self, server, **settings):
        """The address of a page that embeds the widget with these `data-` attributes."""
        path = f"/{len(self._server.pages)}"
        self._server.pages[path] = (server, settings)
        return self.origin + path


class _Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path not in self.server.pages:
            return self._answer(STYLES, "text/css")
        server, settings = self.server.pages[self.path]
        attributes = " ".join(
            f'data-{name.replace("_", "-")}="{escape(value)}"' for name, value in settings.items()
        )
        policy = (
            f"default-src 'none'; script-src {server}; connect-src {server}; style-src 'self'; "
            "img-src 'self'; require-trusted-types-for 'script'"
        )
        return self._answer(PAGE.format(server=server, attributes=attributes), "text/html", policy)

    def _answer(self, body, media_type, policy="default-src 'none'"):
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Security-Policy", policy)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
