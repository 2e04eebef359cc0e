// A temple front, a laurel wreath and a krater.

#import "../art.typ": *

// A Greek key of `count` turns, each five steps wide and four high.
#let meander(x, y, width, count) = {
  let step = width / (5 * count - 1)
  let turn = "v-4h4v3h-2v-1h1v-1h-2v3h"
  moved(x, y, then: "scale(" + str(step) + ")", path(
    "M0 4" + (turn + "4") * (count - 1) + turn + "3",
    style: "stroke-width='.33' stroke-linejoin='miter' stroke-linecap='square'",
  ))
}

#let volute = "c-1.9 0-2.3 2.9-.5 3.1c1.4.1 1.7-1.8.6-2c-.7-.1-.9.8-.3.9"

// An Ionic column on the axis x = 0.
#let column(top, bottom) = (
  path("M-3.4", top, "h6.8v.8h-6.8z")
    + moved(-2.6, top + 0.9, mirrored(5.2, path("M2.6 0H0" + volute + "M.7 2.1H2.6")))
    + path("M-2", top + 4.4, "h4M-2", top + 3.7, "V", bottom - 2.6, "M2", top + 3.7, "V", bottom - 2.6)
    + path(
      ..(-1.15, -0.4, 0.4, 1.15).map(x => svg("M", x, top + 5.2, "V", bottom - 3.4)),
      style: hair,
    )
    + path("M-2.4", bottom - 2.6, "h4.8a.5.5 0 0 1 0 1h-4.8a.5.5 0 0 1 0-1z")
    + path("M-2.6", bottom - 1.6, "h5.2a.8.8 0 0 1 0 1.6h-5.2a.8.8 0 0 1 0-1.6z")
)

#let temple(width, height) = art(width, height, {
  let floor = height - 15.4
  path("M5.8 7H", width - 5.8, "M6.3 14.2H", width - 6.3, style: bold)
  meander(7, 8.5, width - 14, calc.floor(width / 5.6))
  mirrored(width, moved(9.7, 0, column(14.4, floor)))
  path("M6.3", floor, "H", width - 6.3, style: bold)
  path("M6.3", floor, "v1.5M", width - 6.3, floor, "v1.5M5.8", floor + 1.5, "H", width - 5.8)
})

#let leaf = "M0 0c1-1.3 3.3-1.5 5.2 0c-1.9 1.5-4.2 1.3-5.2 0z"

// 44 millimetres square, round a circle of 31.
#let wreath = mirrored(44, {
  path("M25.5 42.6Q22 40.6 18.8 40.2A18.5 18.5 0 0 1 14.2 5.2")
  for i in range(10) {
    let pair = for turn in (-32, 30) { moved(0, 18.5, then: svg("rotate(", 186 + turn, ")"), path(leaf, style: white-filled)) }
    moved(22, 22, then: svg("rotate(", 148 - i * 14.5, ")"), pair)
  }
})

// 44 by 44 millimetres, with room for an inscription.
#let pedestal = art(44, 44, mirrored(44, {
  path("M22 .5H1v1.6l1.8 1.6v35.4L1 41v2H22", style: bold)
  path("M22 2.1H1M22 3.7H2.8M22 39.1H2.8M22 41H1")
}))

// 44 by 84 millimetres. Its belly holds five dice.
#let amphora = art(44, 84, mirrored(44, {
  path("M22 1H9q-.8 1.8 1.5 2.6Q14 5.5 14 10v6C6 18 1.2 23.5 1.2 33c0 17 10 32 16.5 40.5q.8 4.5-5.7 7V83H22", style: bold)
  path("M22 3.6H10.5M22 16H14M22 73.5H17.7M22 80.5H12M22 65H11.8M22 21H6M22 25.6H2.5")
  path("M12.4 5C5.5 4 2.5 8 3.2 13c.4 3 1.8 5.5 3.2 7.4M13.5 7.2C7.5 5.8 4.5 8.8 5.2 12.8c.4 2.6 1.5 4.6 2.8 6.2")
  path("M22 73.5V65M21 73.5 19.8 65M20 73.5 17.6 65M19.2 73.5 15.5 65M18.4 73.5 13.5 65", style: hair)
  path("M22 15V9.5M22 15q-1-4-3-5.2M22 15q-2-2.5-4.8-2.6M22 15h-4.5", style: "stroke-width='.45'")
}) + meander(6.8, 22.1, 30.4, 10))
