"""The whole box against its baselines. `docs/performance.md` has the method."""
