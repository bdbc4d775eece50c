"""Runs first in the bot's process: points discord.py at the loopback, and blocks every other host."""

SITECUSTOMIZE = """\
import importlib.machinery, os, socket, sys
def check(host):
    if (host.decode() if isinstance(host, bytes) else host) not in (None, "127.0.0.1", "::1", "localhost"):
        os.write(2, f"\\nfake_discord blocked: {host!r}\\n".encode())
        raise PermissionError(f"only the loopback is allowed, not {host!r}")
def audit(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        check(args[0])
    elif event in ("socket.connect", "socket.sendto", "socket.sendmsg", "socket.getnameinfo"):
        if isinstance(args[-1], tuple):
            check(args[-1][0])
def guarded(method):  # these methods resolve a host name before they raise their audit event
    return lambda self, *args: audit("socket.connect", args) or method(self, *args)
sys.addaudithook(audit)
for name in ("connect", "connect_ex", "sendto"):
    setattr(socket.socket, name, guarded(getattr(socket.socket, name)))
class Redirect:  # patches discord.py when the bot imports it, so start-up costs stay the bot's own
    def find_spec(self, name, path=None, target=None):
        if name != "discord" or not (spec := importlib.machinery.PathFinder.find_spec(name, path)):
            return None
        run = spec.loader.exec_module
        def exec_module(discord):
            run(discord)
            api = os.environ.get("LOOPBACK_API", "@REST@/api/v10")
            discord.http.Route.BASE = discord.webhook.async_.Route.BASE = api
            socket_class = discord.gateway.DiscordWebSocket
            gateway = os.environ.get("LOOPBACK_GATEWAY", "ws://@HOST@/gateway")
            socket_class.DEFAULT_GATEWAY = type(socket_class.DEFAULT_GATEWAY)(gateway)
        spec.loader.exec_module = exec_module
        return spec
sys.meta_path.insert(0, Redirect())
"""
