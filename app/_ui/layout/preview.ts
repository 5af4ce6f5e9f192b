/** The picture in a link's preview. `npm run pictures` draws it. */
export const PREVIEW_PICTURE = {
  url: "/preview.png",
  width: 1200,
  height: 630,
  alt: "A fan of cards on an airmail postcard",
};
