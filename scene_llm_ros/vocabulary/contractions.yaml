# What a shortened word stands for. Any other word loses its "'s".
it's: it is
that's: that is
there's: there is
what's: what is
where's: where is
whats: what is
wheres: where is
thats: that is
theres: there is
i'm: i am
im: i am
i'd: i would
i'll: i will
i've: i have
you're: you are
you'll: you will
we're: we are
we'd: we would
we've: we have
they're: they are
let's: let us
nothing: not anything
w/: with
w/o: without
wat: what
wats: what is
wich: which
u: you
pls: please
plz: please
thx: thanks
btwn: between
teh: the
isn't: is not
nothing: not anything
w/: with
w/o: without
wat: what
wats: what is
wich: which
u: you
pls: please
plz: please
thx: thanks
btwn: between
teh: the
isnt: is not
aren't: are not
wasn't: was not
doesn't: does not
doesnt: does not
don't: do not
dont: do not
can't: can not
cannot: can not
won't: will not
