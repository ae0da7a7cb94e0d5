"""A loopback relay in front of a test server, which can drop traffic without closing anything."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._upstream, self._sockets, self._cut = port, [], set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._speaker = None
        self.is_silent = False
        self.loses_the_reply_to = []
        threading.Thread(target=self._accept, daemon=True).start()

    def swallow_open_connections(self):
        self._cut.update(self._sockets)

    def close(self):
        for end in (self._listener, *self._sockets):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = (
                    self._listener.accept()[0],
                    socket.create_connection(("127.0.0.1", self._upstream)),
                )
                self._sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=pair, daemon=True).start()

    def _is_the_last_word(self, source, data):
        """`loses_the_reply_to` lists what one client sends, in order, before it is cut off."""
        awaited = self.loses_the_reply_to
        if not awaited or awaited[0] not in data or self._speaker not in (None, source):
            return False
        awaited.pop(0)
        self._speaker = source if awaited else None
        return not awaited

    def _pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._is_the_last_word(source, data):
                    self._cut.add(target)
                    target.sendall(data)
                    source.shutdown(socket.SHUT_RDWR)
                elif source not in self._cut and not self.is_silent:
                    target.sendall(data)
            if source not in self._cut:
                target.shutdown(socket.SHUT_WR)
