"""A stand-in for push and chat services, with TLS on loopback. It checks what a real one would."""

import base64
import json
import os
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        service.received.append(Received(self.path, headers, body, time.time()))
        service.answering.wait(30)
        status, reply_headers = service.answers.pop(0) if service.answers else (201, {})
        self.send_response(status)
        for name, value in {"content-length": "0", **reply_headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    """`answers` are the next statuses and headers that it gives. It hangs while `answering` is not set."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
        subprocess.run(
            ["openssl", *request.split(), *files.split()], cwd=folder, check=True, capture_output=True
        )
        self.certificate = folder / "cert.pem"
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, folder / "key.pem")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.received, self.answers, self.answering = [], [], threading.Event()
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()


class Device:
    """A browser's side of a subscription."""

    def __init__(self, service, client):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.service, self.path = service, f"/push/{os.urandom(8).hex()}"
        self.server_key = client.http.get("/push").text
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {
            "endpoint": f"https://{service.host}{self.path}",
            "p256dh": _encoded(point),
            "auth": _encoded(self._secret),
        }
        assert client.http.post("/push", data=self.fields).status_code == 204

    def alerts(self):
        return [self._open(one) for one in self.service.received if one.path == self.path]

    def _open(self, request):
        scheme, _, parameters = request.headers["authorization"].partition(" ")
        parts = dict(part.strip().split("=", 1) for part in parameters.split(","))
        assert (scheme, parts["k"]) == ("vapid", self.server_key)
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(half, "big") for half in (_decoded(signature)[:32], _decoded(signature)[32:]))
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(self.server_key))
        key.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(_decoded(signed.partition(".")[2]))
        assert claims["aud"] == f"https://{self.service.host}"
        assert request.at < claims["exp"] <= request.at + 24 * 3600
        assert request.headers["content-encoding"] == "aes128gcm"
        return json.loads(http_ece.decrypt(request.body, private_key=self._key, auth_secret=self._secret))
