"""Socket messages are deflated, each by itself.

A context that was kept between messages would cost more memory than all else about a socket, and would let
the size of one message tell of the text of another.
"""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

_DEFLATE = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    compress_settings={"level": 4, "memLevel": 5},
)


class DeflatingProtocol(WebSocketsSansIOProtocol):
    """Uvicorn has no setting for how it deflates."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.conn.available_extensions = [_DEFLATE]
