"""A loopback Discord (REST + gateway) for black-box checks of a discord.py bot in a child process.

    async with FakeDiscord() as d:
        assert await d.start_bot([sys.executable, "-m", "bot", "run"])
        reply = await d.slash("sorting_hat", {"courage": 8}, locale="fr")
        await d.click(reply, reply.buttons[0].custom_id)
        code, output = await d.stop_bot()
        assert not d.violations

`FakeDiscord(tls=True, latency=0.12, limits=LIVE_LIMITS)` is nearer to the live service: REST over TLS with the
system's whole list of certificates, a delay on each answer, and rate limits with their headers.

`gateway_fault` and `channel_hidden` stand for outages and private channels. A token edits only its own messages.

Written from the API documentation, never compared with the live service. Not simulated: other channel
permissions, sharding, compression, user/role/channel options.
The redirect and the network guard ride on PYTHONPATH and Python's socket module: never use a launcher
that drops PYTHONPATH (docker, sudo, env -i), nor uvloop, nor Python's -E, -I or -S.
"""
