"""What the launcher runs under `--host`: the app, behind the middleware that tells visitors apart."""

from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from tutor.server.cookie import VisitorCookie
from tutor.server.host_names import KnownNames

app = st.App(
    Path(__file__).with_name("app.py"),
    middleware=[Middleware(KnownNames, st.get_option("server.allowedHosts")), Middleware(VisitorCookie)],
)
