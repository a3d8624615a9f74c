# From the top of the repository: docker build --file deploy/Dockerfile --tag lewthwaite .
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# Certificates, time zones, languages and SQLite are all inside the binary.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 lewthwaite && install --directory --owner lewthwaite --mode 0700 /data
COPY --from=build /source/target/release/lewthwaite /usr/local/bin/
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["lewthwaite"]
CMD ["serve"]
