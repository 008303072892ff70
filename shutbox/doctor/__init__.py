"""The checks behind `shutbox doctor`. They only look, so a running kiosk is not disturbed."""
