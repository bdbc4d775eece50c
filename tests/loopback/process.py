"""The server's life, and the bot's process."""

from __future__ import annotations

import asyncio
import os
import re
import shutil
import ssl
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import trustme
from aiohttp import web

from tests.loopback.model import (
    FILE_BYTES,
    TOKEN,
)
from tests.loopback.redirect import SITECUSTOMIZE
from tests.loopback.rest import Rest


def _system_certificates() -> bytes:
    file = ssl.get_default_verify_paths().cafile
    return Path(file).read_bytes() if file else b""


class Process(Rest):
    async def __aenter__(self):
        app = web.Application(client_max_size=10 * FILE_BYTES)
        app.add_routes([web.get("/gateway", self._gateway), web.get("/resume", self._gateway)])
        app.router.add_get("/cdn/{id}", self._download)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self._folder = Path(tempfile.mkdtemp(prefix="fake-discord-"))
        rest = await self._serve_tls() if self.tls else f"http://{self.host}"
        redirect = SITECUSTOMIZE.replace("@HOST@", self.host).replace("@REST@", rest)
        (self._folder / "sitecustomize.py").write_text(redirect)
        return self

    async def _serve_tls(self) -> str:
        """The bot is given the system's certificates as well as ours, so that loading them costs what it does live."""
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        (self._folder / "bundle.pem").write_bytes(_system_certificates() + b"\n" + authority.cert_pem.bytes())
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=context, backlog=1024).start()
        return f"https://127.0.0.1:{self._runner.addresses[1][1]}"

    async def __aexit__(self, *exc: object) -> None:
        if self.process:
            await self.stop_bot()
        await self._runner.cleanup()
        shutil.rmtree(self._folder)

    async def start_bot(
        self,
        argv: Sequence[str],
        env: Mapping[str, str] | None = None,
        cwd: str | Path | None = None,
        ready: str = "Ctrl-C",
    ) -> bool:
        """Return True once the bot has printed `ready`, False if it exits first."""
        if self.process:
            raise RuntimeError("call stop_bot() first")
        child = {k: v for k, v in os.environ.items() if not re.search("_proxy$|^discord_", k, re.IGNORECASE)}
        child |= {"SSL_CERT_FILE": str(self._folder / "bundle.pem")} if self.tls else {}
        child |= {"DISCORD_TOKEN": TOKEN, "PYTHONUNBUFFERED": "1", **(env or {})}
        child["PYTHONPATH"] = os.pathsep.join(filter(None, [str(self._folder), child.get("PYTHONPATH")]))
        self._socket = None
        with (self._folder / "output").open("wb") as log:
            self.process = process = await asyncio.create_subprocess_exec(
                *argv, env=child, cwd=cwd, stdin=asyncio.subprocess.DEVNULL, stdout=log, stderr=log
            )
        if not await self.until(lambda: self._socket is not None or process.returncode is not None):
            raise TimeoutError(f"the bot did not connect:\n{self.output}")
        await self.until(lambda: ready in self.output or process.returncode is not None)
        await self.until(lambda: self.commands or process.returncode is not None, 4)  # they come beside the start
        return process.returncode is None

    async def wait_for_exit(self) -> tuple[int, str]:
        """Let the child end by itself. Return its exit code and its output."""
        await self.until(lambda: self.process.returncode is not None)
        return await self.stop_bot()

    async def stop_bot(self, grace: float = 10.0) -> tuple[int, str]:
        """SIGTERM to the child alone, SIGKILL after `grace`. Return its exit code and its output."""
        process, self.process = self.process, None
        if process is None:
            raise RuntimeError("no bot was started")
        if process.returncode is None:
            process.terminate()
            if not await self.until(lambda: process.returncode is not None, grace):
                process.kill()
        code = await process.wait()
        self.violations += re.findall("^fake_discord blocked: .*", self.output, re.MULTILINE)
        return code, self.output

    @property
    def output(self) -> str:
        return (self._folder / "output").read_text("utf-8", "replace")

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        deadline = time.monotonic() + (self.timeout if seconds is None else seconds)
        while not condition() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        return bool(condition())
