"""The data files that the site's scripts read. They live with the hashed assets, so they are no public interface."""
