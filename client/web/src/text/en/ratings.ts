export const ratings = { leaders: { link: "Leaders" } };
