// Loaded into a test's server, so that it keeps the providers' real addresses and still reaches only the mock.

const realFetch = fetch;
globalThis.fetch = (asked, options) => {
  const url = new URL(asked.url ?? asked);
  return realFetch(
    url.protocol === "https:" ? `${process.env.MOCK_PROVIDERS}/${url.host}${url.pathname}` : asked,
    options,
  );
};
