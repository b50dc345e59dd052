"""Widgets that show lines of styled text and know what lies under the pointer."""
