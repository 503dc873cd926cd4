"""Everything that draws with Streamlit, and the browser's files."""
