/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  // `npm run typecheck` does it, so that a first `npm start` need not wait.
  typescript: { ignoreBuildErrors: true },
  // Nothing uses the optimizer, which would spend the server's time for anyone who asks.
  images: { unoptimized: true },
  experimental: {
    // The same as MAX_BODY_BYTES in lib/api/http.ts.
    serverActions: { bodySizeLimit: "32kb" },
    // Next copies each body for proxy.ts, and cuts it short here. That must lie well past an action's own limit.
    proxyClientMaxBodySize: "256kb",
  },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        // Not no-referrer: browsers then send `Origin: null`, and Next refuses the action.
        { key: "Referrer-Policy", value: "same-origin" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
        // A page gets the whole policy from proxy.ts. This part needs no nonce, and leaves workers free to load.
        {
          key: "Content-Security-Policy",
          value: "object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
        },
      ],
    },
    {
      // Not by robots.txt: a crawler that may not fetch a page never sees this, and can still list the address.
      source: "/:kind(t|u|sign-in|games|account|api)/:path*",
      headers: [{ key: "X-Robots-Tag", value: "noindex" }],
    },
  ],
};

export default config;
