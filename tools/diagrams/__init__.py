"""Makes the build guide's drawings and tables from the code's defaults."""
