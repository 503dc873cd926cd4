"""One Streamlit file a page, for layout only."""
