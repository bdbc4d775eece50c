// One sketch, on a page of its own size.
#import "style.typ": *
#set document(date: none)
#set page(width: data.width * px, height: data.height * px, margin: 0pt)
#figure(data)
