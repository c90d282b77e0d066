keyboard:
  mame:
    player2:
      fire: "Right Shift"
pads:
- model: "03000000790000000600000010010000"
  name: "USB Joystick"
  port: "usb-0000:00:14.0-2/input0"
  mapping: "dpup:-a1,dpleft:-a0,dpdown:+a1,dpright:+a0,a:b3,start:b9,"
  seat: 2
  pinned: true
  fire: right_trigger
version: 1
