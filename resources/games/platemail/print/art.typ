// Battlements, chains, a shield, a lancet window and a lance.

#import "../art.typ": *

#let rivets(gap) = "stroke-width='.8' stroke-dasharray='0 " + str(gap) + "'"

// A turret on the axis x = 0, from which a chain hangs.
#let turret = mirrored(0, {
  path("M0 6.5H.9v1.6h1.4V6.5h1.9v4.2l-1 1V18l-1 1.4v1l-1 1.4v1L0 24", style: white-filled + " " + bold)
  path("M0 10.7H4.2M0 18H3.2M0 20.4H2.2")
  path("M0 12.8v3.4M0 14.2h.9", style: bold)
})

#let castle(width, height) = art(width, height, {
  let (left, span, floor) = (13.2, width - 26.4, height - 14.6)
  let count = calc.floor(span / 12)
  let step = span / (2 * count + 1)
  path("M", left, "11.5" + svg("h", step, "v-4h", step, "v4") * count, "h", step, style: bold)
  path("M", left, "16.5h", span, style: bold)
  path(
    "M", left, "14h", span, "M", left, "11.5h", span,
    "M", left + step / 2, "11.5" + svg("v2.5m", step / 2, "0v2.5m", step / 2, -5) * (2 * count),
    "v2.5M", left + 1.5 * step, 7.5, svg("v2m", -step / 2, "0h", step, "m", -step / 4, "0v2m", 1.75 * step, -4) * count,
    style: hair,
  )
  path("M", width / 2 - 17, "9.4h34l2 3.9l-2 3.9h-34l-2-3.9z", style: white-filled + " " + bold)
  let links = calc.floor((floor - 27) / 5.6)
  let pitch = (floor - 26.4) / links
  // Dashes down the chain, one to a link. A ring is a white dash on a wider black one.
  let dashes(start, length, style) = path(
    "M0", start, "v", pitch * links - 1,
    style: style + " stroke-dasharray='" + svg(length, pitch - length) + "'",
  )
  mirrored(width, moved(10, 0, {
    dashes(24.95, 1.7, "stroke-width='2.65'") + dashes(24.95, 1.7, "stroke-width='1.95' stroke='#fff'")
    dashes(26.7, pitch - 1.8, "stroke-width='.7'")
    turret
    disc(0, floor - 0.6, 1.9, style: bold) + disc(0, floor - 0.6, 0.5, style: solid)
  }))
  path("M12", floor - 1.4, "H", width - 12, "M12", floor + 0.2, "H", width - 12)
  path("M15", floor - 0.6, "H", width - 13, style: "stroke-width='.6' stroke-dasharray='0 5'")
})

// 36 by 43 millimetres.
#let shield = art(36, 43, mirrored(36, {
  path("M18 .8Q10 3.8 .8 2.5V17C.8 30 9 38 18 42.2", style: "stroke-width='.8'")
  path("M18 3.7Q11 6.1 3.4 5.4V17C3.4 28.4 10.4 35.4 18 39.3")
  path("M18 2.3Q10.5 5 2.1 4V17C2.1 29.2 9.7 36.7 18 40.7", style: rivets(4.06))
}))

#let lancet = "M3 40V18C3 11 9.5 5.5 18 3.4C26.5 5.5 33 11 33 18V40z"

// 36 by 43 millimetres. It masks the corners of a portrait behind it.
#let window = art(36, 43, {
  path("M2 2H34V41H2z" + lancet, style: "fill='#fff' fill-rule='evenodd' stroke='none'")
  path(lancet)
  mirrored(36, {
    path("M18 .7C8 3.2 .6 9.5 .6 18V40M18 40H.3v2.2H18", style: bold)
    path("M.6 34.5H3M.6 29H3M.6 23.5H3M.6 18H3M2.2 11.8l2.2 1.2M6.2 6.8l1.7 1.9M11.6 3l1.1 2.2M16.2 1.2l.5 2.5")
  })
})

// A lance of this length, from which `count` banners hang. It is 23 millimetres high.
#let banner-width(length, count) = (length - 16) / count
#let lance(length, count) = art(length, 23, {
  let each = banner-width(length, count)
  path("M.5 2.5h4v1.4h-4zM4.5 .4Q6 2 8.5 2.3L", length - 6, "2.8v.8L8.5 4.1Q6 4.4 4.5 6z", style: "stroke-width='.35'")
  path("M", length - 6, "3.2l1.6-1.3l4.2 1.3l-4.2 1.3z", style: "fill='#000'")
  for i in range(count) {
    let w = each - 1.6
    moved(9.6 + i * each, 0, {
      path("M0 5.2h", w, "V22.5l", -w / 2, "-3.2l", -w / 2, "3.2z", style: "stroke-width='.4'")
      path("M2 5.2v-3.6h1.4v3.6M", w - 3.4, "5.2v-3.6h1.4v3.6", style: white-filled)
    })
  }
})
