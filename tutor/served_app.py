"""What the launcher runs: the app, with the routes and middleware that Streamlit lacks."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware
from streamlit import config

from tutor.runtime import home_network
from tutor.runtime.hosting import is_hosting
from tutor.server import front_page, launcher
from tutor.server.cookie import VisitorCookie
from tutor.server.host_names import KnownNames


def _allow(address: str) -> None:
    config.set_option("server.allowedHosts", [*{*st.get_option("server.allowedHosts"), address}])


@asynccontextmanager
async def _for_the_owner(served: st.App) -> AsyncIterator[None]:
    async with home_network.offered(served, st.get_option("server.port"), _allow) as network:
        if os.environ.get(launcher.TABLET):
            await network.open()
        yield


_HOSTED = [Middleware(KnownNames, st.get_option("server.allowedHosts")), Middleware(VisitorCookie)]

app = st.App(
    Path(__file__).with_name("app.py"),
    lifespan=None if is_hosting() else _for_the_owner,
    routes=front_page.ROUTES,
    middleware=[*(_HOSTED if is_hosting() else []), Middleware(front_page.OwnScripts)],
)
