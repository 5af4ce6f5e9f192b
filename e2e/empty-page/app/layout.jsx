// With page.jsx, the least that Next will serve. `e2e/weight.spec.ts` weighs a table against it.
export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
