import { test } from "../testing/fixtures";
import { TOURS } from "../testing/tours";

const SIZES = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 800 } };

for (const [name, tour] of Object.entries(TOURS)) {
  test(`the gallery: ${name}`, async ({ device, server, smtp }) => {
    test.slow();
    const page = await device({ deviceScaleFactor: 1.5 });
    let number = 10;
    for await (const screen of tour({ page, server, smtp })) {
      for (const [size, viewport] of Object.entries(SIZES).reverse()) {
        await page.setViewportSize(viewport);
        for (const colorScheme of ["dark", "light"]) {
          await page.emulateMedia({ colorScheme });
          const path = `gallery/${size}-${colorScheme}/${name} ${number} ${screen}.png`.replaceAll(" ", "-");
          const fullPage = !(await page.getByRole("dialog").isVisible());
          await page.screenshot({ path, fullPage, scale: size === "phone" ? "device" : "css" });
        }
      }
      number++;
    }
  });
}
