"""Socket messages are deflated, each by itself.

A context that was kept between messages would cost more memory than all else about a socket, and would let
the size of one message tell of the text of another.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from isal import isal_zlib
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.base import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

SHORTEST_DEFLATED = 500  # A shorter message would hardly shrink.
_FEWEST_WINDOW_BITS = 9  # A client may ask for 8, which no deflater offers.
_EMPTY_BLOCK = b"\x00\x00\xff\xff"  # RFC 7692 leaves it off the end of each message.


class _Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or len(frame.data) < SHORTEST_DEFLATED:
            return frame
        if self.local_max_window_bits < _FEWEST_WINDOW_BITS:
            return frame
        return Frame(frame.opcode, _deflated(bytes(frame.data), self.local_max_window_bits), rsv1=True)


@lru_cache(maxsize=8)
def _deflated(message: bytes, window_bits: int) -> bytes:
    """Remembered, since a room's watchers are all sent the same.

    ISA-L takes a third of zlib's time, for a few percent more bytes.
    """
    deflater = isal_zlib.compressobj(level=isal_zlib.ISAL_BEST_COMPRESSION, wbits=-window_bits)
    return (deflater.compress(message) + deflater.flush(isal_zlib.Z_SYNC_FLUSH)).removesuffix(_EMPTY_BLOCK)


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        response, agreed = super().process_request_params(params, accepted_extensions)
        return response, _Deflate(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)


_OFFER = _Offer(server_no_context_takeover=True, client_no_context_takeover=True)


class DeflatingProtocol(WebSocketsSansIOProtocol):
    """Uvicorn has no setting for how it deflates."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.conn.available_extensions = [_OFFER]
