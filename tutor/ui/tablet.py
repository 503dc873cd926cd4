"""The button that lets the owner's tablet in, and the code that it shows."""

from __future__ import annotations

import segno
import streamlit as st

from tutor.runtime import home_network
from tutor.runtime.home_network import HomeNetwork


def tablet_button() -> None:
    network = home_network.current()
    # On the tablet itself, a new code would only shut it out.
    if network is None or home_network.COOKIE in st.context.cookies:
        return
    if st.button("Use it on my tablet", type="tertiary", icon=":material/tablet:", key="tablet"):
        network.run(network.open())
        _show_code(network)


@st.dialog("Use it on my tablet")
def _show_code(network: HomeNetwork) -> None:
    if not network.links:
        st.warning(home_network.NO_NETWORK)
        return
    st.write("With the tablet on the same Wi-Fi, point its camera at this code. Leave this computer on.")
    place = st.container(horizontal_alignment="center", gap="xsmall")
    with st.expander("If the tablet cannot connect"):
        st.write("If this computer asks about its firewall, allow Python on private networks.")
        choice = 0
        if len(network.links) > 1:
            names = [link.split("/")[2] for link in network.links]
            choice = names.index(st.radio("This computer is on several networks. Try another:", names))
    link = network.links[choice]
    place.image(
        segno.make_qr(link).png_data_uri(scale=7), alt="A code to scan, which holds the address below"
    )
    place.code(link, language=None, wrap_lines=True)
    st.caption("Whoever has the code can use your profiles. A new code shuts out the old one.")
    with st.container(horizontal=True):
        st.button("Make a new code", on_click=lambda: network.run(network.open(new_key=True)))
        if st.button("Stop sharing"):
            network.run(network.close())
            st.rerun()
