"""What each part of the app does, with no Streamlit. No feature imports another."""
